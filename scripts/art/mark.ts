const DEFS = `<defs>
<radialGradient id="night" cy=".55" r=".72"><stop stop-color="#40317a"/><stop offset=".5" stop-color="#1f1849"/><stop offset="1" stop-color="#0e0b24"/></radialGradient>
<radialGradient id="light"><stop stop-color="#f3d9a0" stop-opacity=".6"/><stop offset=".45" stop-color="#e3b964" stop-opacity=".18"/><stop offset="1" stop-color="#e3b964" stop-opacity="0"/></radialGradient>
<linearGradient id="gilt" gradientUnits="userSpaceOnUse" x1="-120" y1="-200" x2="120" y2="220"><stop stop-color="#f3d9a0"/><stop offset=".6" stop-color="#e3b964"/><stop offset="1" stop-color="#cf9f48"/></linearGradient>
</defs>`;

const GLASS =
  'M-78-76C-104-48-120-14-120 30C-120 82-96 122-62 150H62C96 122 120 82 120 30C120-14 104-48 78-76Z';

// Drawn about the origin. No line is thinner than 14 units, which is about a pixel in a 32 px icon.
const LANTERN = `<path d="${GLASS}" fill="#171338"/>
<circle cy="36" r="116" fill="url(#light)"/>
<g fill="none" stroke="url(#gilt)" stroke-linejoin="round"><circle cy="-183" r="29" stroke-width="14"/><path d="${GLASS}" stroke-width="17"/></g>
<g fill="url(#gilt)">
<path d="M-20-160H20C30-122 66-102 108-94Q120-91 118-80Q116-69 104-69H-104Q-116-69-118-80Q-120-91-108-94C-66-102-30-122-20-160Z"/>
<path d="M-72 144H72Q82 144 82 154T72 165H50Q56 184 88 190Q98 192 98 200T88 209H-88Q-98 209-98 200T-88 190Q-56 184-50 165H-72Q-82 164-82 154T-72 144Z"/>
</g>
<path d="M-45-9L0 16L45-9L20 36L45 81L0 56L-45 81L-20 36Z" fill="#e3b964"/>
<path d="M0-52Q10 26 80 36Q10 46 0 124Q-10 46-80 36Q-10 26 0-52Z" fill="#fff6de"/>`;

/** `scale` shrinks the lantern about the centre; at 0.7 it fits a maskable icon's safe circle. */
export function drawMark({ background, scale }: { background: boolean; scale: number }): string {
  const place = `transform="translate(256 256) scale(${scale})"`;
  const night = `<rect width="512" height="512" fill="url(#night)"/><circle cy="36" r="250" fill="url(#light)" ${place}/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${DEFS}${background ? night : ''}<g ${place}>${LANTERN}</g></svg>`;
}
