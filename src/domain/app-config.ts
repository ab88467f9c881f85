/** What `GET /api/v1/config` answers: all that the app needs to know of the server that serves it. */
export interface AppConfig {
  auth: { url: string; key: string };
  vapid_public_key: string | null;
  /** Whether the server has an AI provider. */
  ai: boolean;
  contact_email: string | null;
  signups: 'open' | 'closed';
}
