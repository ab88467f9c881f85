import { BellRing } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { journal } from '#local/journal/current';
import { updateProfile, useProfile } from '#local/journal/profile';
import { useLive } from '#local/journal/use-live';
import {
  removePushSubscription,
  sendTestPush,
  subscribedEndpoint,
  subscribeToPush,
} from '#local/session/push-subscription';
import { saveSetting } from '#parts/account/save-setting';
import { isIos } from '#parts/install/platform';
import { Button } from '#ui/Button';
import { Row } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { Switch } from '#ui/Switch';
import { useAction } from '#ui/use-action';
import { ReminderTime } from './ReminderTime';
import { usePermission } from './use-permission';

const USUAL_MORNING = '08:00';
const USUAL_EVENING = '20:00';

export function ReminderControls(): ReactNode {
  const { reminder_time, evening_reminder_time } = useProfile();
  const endpoint = useLive('push endpoint', subscribedEndpoint);
  const [permission, askPermission] = usePermission();
  const [picked, setPicked] = useState(USUAL_MORNING);
  const [news, setNews] = useState<string | null>(null);
  const action = useAction();
  const time = reminder_time ?? picked;
  const on =
    permission === 'granted' && Boolean(endpoint) && (reminder_time ?? evening_reminder_time) !== null;

  if (permission === 'denied') {
    return (
      <Notice>
        Notifications are blocked for Lantern.{' '}
        {isIos()
          ? 'To allow them, open Settings, then Notifications, then Lantern.'
          : 'Allow them in your browser’s settings for this site, then come back.'}
      </Notice>
    );
  }

  async function turnOn(): Promise<void> {
    // Before anything is awaited: Safari shows its question only straight from a tap.
    if (!(await askPermission())) throw new Error('Notifications were not allowed');
    await subscribeToPush(journal());
    await updateProfile({ reminder_time: time });
  }

  async function test(): Promise<void> {
    const { sent, retrying } = await sendTestPush(journal());
    if (sent > 0) setNews('Sent. It should arrive in a moment.');
    else if (retrying > 0)
      setNews('The notification service is busy or out of reach. Lantern will try again shortly.');
    else throw new Error('The notification service did not take it. Turn reminders off and on again');
  }

  function attempt(work: () => Promise<void>, failure: string): Promise<boolean> {
    setNews(null);
    return action.run(work, failure);
  }

  return (
    <>
      <Switch
        label="Daily reminder"
        hint={
          on
            ? 'On for this device. It stays quiet if you have already seen your card.'
            : 'A quiet word on this device when your card is waiting.'
        }
        checked={on}
        onChange={(wanted) =>
          wanted
            ? attempt(turnOn, 'Failed to turn on reminders')
            : attempt(removePushSubscription, 'Failed to turn off reminders')
        }
      />
      <ReminderTime
        label="Reminder time"
        time={time}
        onChange={(chosen) =>
          reminder_time || on ? saveSetting({ reminder_time: chosen }) : setPicked(chosen)
        }
      />
      {on && (
        <>
          <Switch
            label="Evening reminder"
            hint="Only on days when you have not written a reflection."
            checked={evening_reminder_time !== null}
            onChange={(wanted) => saveSetting({ evening_reminder_time: wanted ? USUAL_EVENING : null })}
          />
          {evening_reminder_time && (
            <ReminderTime
              label="Evening time"
              time={evening_reminder_time}
              onChange={(chosen) => saveSetting({ evening_reminder_time: chosen })}
            />
          )}
          <Row>
            <Button icon={BellRing} onClick={() => attempt(test, 'Failed to send a test')}>
              Send a test
            </Button>
          </Row>
        </>
      )}
      <Notice>{news}</Notice>
      <Notice tone="danger">{action.error}</Notice>
    </>
  );
}
