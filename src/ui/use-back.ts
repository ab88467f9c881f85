import { useNavigate } from 'react-router-dom';

/** One step back, or to `parent` when there is no step to take: an installed app has no browser bar. */
export function useBack(parent: string): () => void {
  const navigate = useNavigate();
  return () => void (history.state?.idx > 0 ? navigate(-1) : navigate(parent, { replace: true }));
}
