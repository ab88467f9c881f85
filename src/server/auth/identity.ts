import { ApiError } from '../http/api-error';
import type { Services } from '../services';
import { signupsClosed } from './accounts';
import { hostedTokenReader } from './hosted-tokens';

export interface Identity {
  /** The id of the user whom an access token stands for. Throws a 401 if there is none. */
  userOf(token: string): Promise<string>;
}

type Needs = Pick<Services, 'settings' | 'now' | 'log' | 'store' | 'sessions'>;

function unauthorized(): ApiError {
  const message = 'The access token is missing, expired or not valid';
  return new ApiError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' });
}

function builtInIdentity({ sessions }: Needs): Identity {
  return {
    async userOf(token) {
      const bearer = await sessions.bearerOf(token);
      if (!bearer || !(await sessions.isOpen(bearer))) throw unauthorized();
      return bearer.userId;
    },
  };
}

function hostedIdentity(supabaseUrl: string, needs: Needs): Identity {
  const { store, settings } = needs;
  const readToken = hostedTokenReader(supabaseUrl, needs);
  return {
    async userOf(token) {
      const userId = await readToken(token);
      if (!userId) throw unauthorized();
      if (await store.has(userId)) return userId;
      if (settings.SIGNUPS === 'closed') throw signupsClosed(403);
      await store.create(userId);
      return userId;
    },
  };
}

export function createIdentity(needs: Needs): Identity {
  const { SUPABASE_URL } = needs.settings;
  return SUPABASE_URL ? hostedIdentity(SUPABASE_URL, needs) : builtInIdentity(needs);
}
