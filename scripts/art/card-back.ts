const GOLD = '#e3b964';
const PALE_GOLD = '#f3d9a0';

function turned(id: string, count: number): string {
  return Array.from(
    { length: count },
    (_, step) => `<use href="#${id}" transform="rotate(${(360 / count) * step})"/>`,
  ).join('');
}

function sparkle(x: number, y: number, radius: number): string {
  return `<use href="#sparkle" transform="translate(${x} ${y}) scale(${radius / 10})"/>`;
}

function dots(radius: number, points: [number, number][]): string {
  return points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`).join('');
}

/** The upper right quarter, measured from the card's centre. */
function quarter(): string {
  return `<g fill="none" stroke="${GOLD}" stroke-linecap="round">
<path d="M0-252H128A11 11 0 0 1 139-241V0" stroke-width="1.8" stroke-linecap="butt"/>
<path d="M0-245H108A24 24 0 0 0 132-221V0" stroke-width=".7"/>
<path d="M0-236C22-210 78-222 104-178C124-144 108-112 119-76C125-56 132-44 132-20" stroke-width="1.3"/>
<path d="M0-228C22-204 72-214 97-175C116-144 100-112 110-78" stroke-width=".5"/>
<path d="M104-178C96-194 96-212 110-212C122-212 124-196 114-194C108-193 106-201 112-202M48-213C66-210 88-216 86-229C84-239 70-238 70-230C70-225 77-224 78-229" stroke-width="1.1"/>
<path d="M0-103C10-128 40-112 58-122C74-131 70-150 57-149C47-148 47-136 56-136M34-118C54-112 66-104 80-108C92-112 90-126 82-125" stroke-width="1"/>
<path d="M40-192L62-180L80-162L90-140" stroke-width=".5" opacity=".6"/>
<path d="M0-204A40 40 0 0 1 0-124" stroke-width="1.2" stroke-dasharray="0 4.49"/>
</g>
<g fill="${GOLD}">
<path d="M111-160Q126-166 125-186Q111-177 111-160M114-128Q127-136 126-154Q114-144 114-128M116-90Q128-100 126-118Q115-106 116-90M24-221Q44-220 56-236Q36-237 24-221M40-118Q46-128 38-139Q33-128 40-118"/>
</g>
<g fill="${PALE_GOLD}">${sparkle(125, -238, 8)}${sparkle(62, -180, 7)}${sparkle(90, -140, 4)}${sparkle(40, -192, 3.5)}${sparkle(96, -86, 5)}
${dots(1.5, [[80, -162]])}${dots(0.8, [
    [56, -163],
    [76, -187],
    [96, -118],
    [22, -206],
    [68, -96],
    [120, -44],
    [22, -124],
    [98, -230],
    [123, -22],
  ])}</g>`;
}

function moon(): string {
  return `<circle cy="-164" r="34" fill="#0e0b24" stroke="${GOLD}" stroke-width=".7"/>
<path d="M-19-184A27.5 27.5 0 1 0 19-184A22 22 0 1 1-19-184" fill="url(#gilt)"/>
<g fill="${PALE_GOLD}">${sparkle(0, -173, 13)}${sparkle(0, -215, 6)}${sparkle(119, 0, 9)}</g>`;
}

function compassRose(): string {
  return `<circle r="103" fill="#0e0b24" fill-opacity=".7" stroke="${GOLD}" stroke-width="1.6"/>
<circle r="92" fill="url(#glow)" stroke="${GOLD}" stroke-width=".7"/>
<g stroke="${GOLD}" fill="none"><g stroke-width=".7">${turned('tick', 72)}</g><g stroke-width=".6" opacity=".7">${turned('petal', 16)}</g></g>
<g fill="${PALE_GOLD}" transform="rotate(11.25)">${turned('bead', 16)}</g>
<circle r="46" fill="#171338" stroke="${GOLD}"/>
<g transform="rotate(22.5) scale(.44)">${turned('ray', 8)}</g>
<g transform="rotate(45) scale(.72)">${turned('ray', 4)}</g>${turned('ray', 4)}
<circle r="15" fill="#171338" stroke="${PALE_GOLD}" stroke-width="1.4"/>
<g fill="#f4eddc">${sparkle(0, 0, 12)}</g>`;
}

/** Every part is mirrored or turned about the centre, so the back cannot give away a reversal. */
export function drawCardBack(): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 527"><defs>
<radialGradient id="sky" r=".7"><stop stop-color="#33286f"/><stop offset=".55" stop-color="#1d1746"/><stop offset="1" stop-color="#0e0b24"/></radialGradient>
<radialGradient id="glow"><stop offset=".3" stop-color="${GOLD}" stop-opacity=".4"/><stop offset="1" stop-color="#5a46b0" stop-opacity=".12"/></radialGradient>
<linearGradient id="gilt" x2="0" y2="1"><stop stop-color="${GOLD}"/><stop offset="1" stop-color="${PALE_GOLD}"/></linearGradient>
<path id="sparkle" d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10"/>
<path id="tick" d="M0-95V-100"/>
<path id="petal" d="M0-91C8-78 26-66 17-43M0-91C-8-78-26-66-17-43"/>
<circle id="bead" cy="-85" r="1.5"/>
<g id="ray"><path d="M0-91L12-12L0 0Z" fill="#c4953f"/><path d="M0-91L-12-12L0 0Z" fill="${PALE_GOLD}"/></g>
<g id="quarter">${quarter()}</g>
<g id="half"><use href="#quarter"/><use href="#quarter" transform="scale(-1 1)"/>${moon()}</g>
</defs><rect width="300" height="527" fill="url(#sky)"/>
<g transform="translate(150 263.5)">${turned('half', 2)}${compassRose()}</g></svg>`;
}
