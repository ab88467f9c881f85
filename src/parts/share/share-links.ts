export interface ShareLink {
  name: 'Messages' | 'Email' | 'X' | 'Facebook';
  href: string;
  /** Opens in a small window of its own. */
  popup?: true;
}

export const SHARE_SUBJECT = 'My Tarot Card';
export const POPUP_FEATURES = 'width=600,height=400,noopener,noreferrer';

export function shareLinks(text: string, url: string): ShareLink[] {
  // Not URLSearchParams: it writes a space as +, which a mail app would show as it is.
  const encoded = encodeURIComponent;
  const whole = `${text} ${url}`;
  return [
    // iOS wants the & and Android the ?.
    { name: 'Messages', href: `sms:?&body=${encoded(whole)}` },
    {
      name: 'Email',
      href: `mailto:?subject=${encoded(SHARE_SUBJECT)}&body=${encoded(whole.replaceAll('\n', '\r\n'))}`,
    },
    { name: 'X', href: `https://x.com/intent/tweet?text=${encoded(text)}&url=${encoded(url)}`, popup: true },
    { name: 'Facebook', href: `https://www.facebook.com/sharer/sharer.php?u=${encoded(url)}`, popup: true },
  ];
}
