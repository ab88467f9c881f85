import { REMINDER_PATH, REMINDER_WORDS } from '#domain/reminders/push-message';
import type { OpenReminder, PushMessage } from '#domain/reminders/push-message';

declare const self: ServiceWorkerGlobalScope;

function notificationIn(data: PushMessageData | null): Partial<PushMessage['notification']> {
  try {
    return data?.json().notification ?? {};
  } catch {
    return {};
  }
}

/** Even an unreadable push shows something: Safari revokes a subscription whose pushes show nothing. */
async function show(data: PushMessageData | null): Promise<void> {
  const { title, body, tag } = { ...REMINDER_WORDS.daily, ...notificationIn(data) };
  // Without `renotify`, today's would silently replace an unread one from yesterday.
  const options = {
    body,
    tag,
    renotify: Boolean(tag),
    icon: '/icons/icon-192.png',
    badge: '/icons/badge-96.png',
  };
  await self.registration.showNotification(title, options);
  await self.navigator.setAppBadge?.(1).catch(() => undefined);
}

/** An open app is asked to go to the card, since loading the page anew would interrupt it. */
async function openCard(): Promise<void> {
  const [page] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (!page) return void (await self.clients.openWindow(REMINDER_PATH));
  page.postMessage({ type: 'open-reminder' } satisfies OpenReminder);
  await page.focus().catch(() => self.clients.openWindow(REMINDER_PATH));
}

export function handlePush(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data)));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(openCard());
  });
}
