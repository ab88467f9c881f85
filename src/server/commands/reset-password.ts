import { accountByEmail, checkedEmail, setPassword } from '../auth/accounts';
import { CommandError } from '../command-error';
import { ApiError } from '../http/api-error';
import type { Services } from '../services';
import type { RequestFor } from './requests';

export async function resetPassword(
  { db, settings }: Services,
  request: RequestFor<'reset-password'>,
): Promise<string> {
  if (settings.SUPABASE_URL)
    throw new CommandError('With SUPABASE_URL, passwords are kept and reset by Supabase.');
  try {
    const email = checkedEmail(request.email);
    const account = await accountByEmail(db, email);
    if (!account) throw new CommandError(`There is no account for ${email}.`);
    await setPassword({ db, settings }, account.userId, request.password);
    return `The password of ${email} is changed. Its devices keep their journal, and will ask for it.`;
  } catch (error) {
    throw error instanceof ApiError ? new CommandError(error.message) : error;
  }
}
