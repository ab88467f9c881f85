import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { LinkProps } from 'react-router-dom';
import * as css from './Button.css';
import { classNames } from './class-names';

interface Look {
  variant?: keyof typeof css.variant;
  icon?: LucideIcon;
}

export function Button({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className={classNames(css.variant[variant], className)} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactNode {
  return (
    <Link className={classNames(css.variant[variant], className)} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={classNames(css.icon, className)}
      {...rest}
    >
      <Icon size={22} />
    </button>
  );
}
