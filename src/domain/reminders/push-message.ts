export const REMINDER_PATH = '/daily-card';

/** A lock screen is public, and the card is a surprise, so none of these names it. */
export const REMINDER_WORDS = {
  daily: { title: 'Your daily card is waiting', body: 'Take a quiet moment and turn it over.' },
  evening: { title: 'How was your day?', body: 'There is still time to write a line about today’s card.' },
  test: { title: 'Reminders are working', body: 'This is how your daily card will call.' },
};

export type MessageKind = keyof typeof REMINDER_WORDS;

/** Declarative Web Push. Safari can show it by itself; elsewhere the service worker does. */
export interface PushMessage {
  web_push: 8030;
  /** WebKit first read this inside `notification` and later moved it out, so it stands in both places. */
  app_badge: number;
  notification: { title: string; body: string; navigate: string; tag: string; app_badge: number };
}

export function pushMessage(kind: MessageKind, origin: string): PushMessage {
  return {
    web_push: 8030,
    app_badge: 1,
    notification: { ...REMINDER_WORDS[kind], navigate: origin + REMINDER_PATH, tag: kind, app_badge: 1 },
  };
}

/** What `POST /notifications/test` answers: how many devices had each outcome. */
export interface TestOutcome {
  success: boolean;
  sent: number;
  retrying: number;
  failed: number;
}

/** From the service worker to an open page, when a notification is tapped. */
export interface OpenReminder {
  type: 'open-reminder';
}
