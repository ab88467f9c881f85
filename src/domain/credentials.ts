const PASSWORD_RULES: [RegExp, string][] = [
  [/^.{8}/su, 'Password must be at least 8 characters long'],
  [/[a-z]/, 'Password must contain at least one lowercase letter'],
  [/[A-Z]/, 'Password must contain at least one uppercase letter'],
  [/\d/, 'Password must contain at least one number'],
];

const LONGEST_EMAIL = 254;

export function emailProblems(email: string): string[] {
  const valid = email.length <= LONGEST_EMAIL && /^[^\s@\p{C}]+@[^\s@\p{C}]+\.[^\s@\p{C}]+$/u.test(email);
  return valid ? [] : ['Please enter a valid email address'];
}

export function newPasswordProblems(password: string): string[] {
  return PASSWORD_RULES.filter(([rule]) => !rule.test(password)).map(([, message]) => message);
}

export function passwordProblems(password: string): string[] {
  return password ? [] : ['Password is required'];
}
