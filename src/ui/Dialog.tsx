import { X } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './Button';
import { classNames } from './class-names';
import * as css from './Dialog.css';
import { Row, Stack } from './Layout';
import { Heading } from './Text';
import { useModal } from './use-modal';

interface DialogProps {
  title: string;
  /** Tall and wide, and of a steady size while its content changes. */
  large?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. Mark the control that should have the focus with `data-autofocus`. */
export function Dialog({ title, large, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  // Outside its opener's markup, where it might be a form within a form.
  return createPortal(
    <dialog
      {...useModal(onClose)}
      aria-labelledby={id}
      className={classNames(css.dialog, large && css.large)}
    >
      <Row unbroken justify="between" className={css.head}>
        <Heading id={id}>{title}</Heading>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </Row>
      <div className={css.body}>
        <Stack>{children}</Stack>
      </div>
    </dialog>,
    document.body,
  );
}
