import { useState } from 'react';
import type { ReactNode } from 'react';
import type { DrawOptions } from '#domain/readings/draw';
import type { Draw, Position } from '#domain/readings/spread';
import * as stage from '../Stage.css';
import { WaitingTable } from '../WaitingTable';
import { Picking } from './Picking';
import { Preparing } from './Preparing';

interface FanRitualProps {
  positions: readonly Position[];
  options: DrawOptions;
  intention: string;
  /** Why the reading could not be saved. */
  error: string | null;
  onDone: (draws: Draw[]) => void;
}

export function FanRitual({ positions, options, intention, error, onDone }: FanRitualProps): ReactNode {
  const [pack, setPack] = useState<Draw[] | null>(null);
  const [taken, setTaken] = useState<Draw[]>([]);
  const cards = pack?.filter((draw) => !taken.includes(draw));
  const place = positions[taken.length];

  return (
    <div className={stage.stage}>
      {cards ? (
        <Picking
          cards={cards}
          next={place ? { place, number: `Card ${taken.length + 1} of ${positions.length}` } : null}
          intention={intention}
          error={error}
          onTake={(index) => setTaken([...taken, ...cards.slice(index, index + 1)])}
          onDone={() => onDone(taken)}
        />
      ) : (
        <Preparing options={options} intention={intention} onCut={setPack} />
      )}
      <WaitingTable positions={positions} dealt={taken.length} />
    </div>
  );
}
