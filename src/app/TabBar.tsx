import { BookOpen, History, Plus, Sun, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import * as css from './Shell.css';

const TABS = [
  { to: '/daily-card', label: 'Daily Card', icon: Sun },
  { to: '/readings', label: 'History', icon: History },
  { to: '/create-reading', label: 'Reading', icon: Plus },
  { to: '/cards', label: 'Cards', icon: BookOpen },
  { to: '/profile', label: 'Profile', icon: UserRound },
];

export function TabBar(): ReactNode {
  return (
    <nav aria-label="Main" className={css.tabBar}>
      <div className={css.tabs}>
        {TABS.map(({ to, label, icon: Icon }) => (
          <NavLink key={to} to={to} end className={css.tab}>
            <Icon size={22} className={Icon === Plus ? css.plus : undefined} />
            {label}
          </NavLink>
        ))}
      </div>
    </nav>
  );
}
