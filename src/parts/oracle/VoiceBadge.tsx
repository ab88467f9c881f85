import { BookOpen, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Voice } from '#domain/journal/chat';
import { Badge } from '#ui/Chip';

export function VoiceBadge({ voice }: { voice: Voice }): ReactNode {
  const Icon = voice === 'ai' ? Sparkles : BookOpen;
  return (
    <Badge gold={voice === 'ai'}>
      <Icon size={14} />
      {voice === 'ai' ? 'AI' : 'Built-in reader'}
    </Badge>
  );
}
