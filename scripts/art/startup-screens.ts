type Device = [width: number, height: number, density: number];

// In points. iOS shows a startup image only if it matches the screen exactly.
const IPHONES: Device[] = [
  [375, 667, 2],
  [414, 736, 3],
  [375, 812, 3],
  [414, 896, 2],
  [414, 896, 3],
  [390, 844, 3],
  [428, 926, 3],
  [393, 852, 3],
  [430, 932, 3],
  [402, 874, 3],
  [420, 912, 3],
  [440, 956, 3],
];
const IPADS: Device[] = [
  [744, 1133, 2],
  [768, 1024, 2],
  [810, 1080, 2],
  [820, 1180, 2],
  [834, 1112, 2],
  [834, 1194, 2],
  [834, 1210, 2],
  [1024, 1366, 2],
  [1032, 1376, 2],
];

function screenOf([short, long, density]: Device, orientation: 'portrait' | 'landscape') {
  const [across, down] = orientation === 'portrait' ? [short, long] : [long, short];
  const [width, height] = [across * density, down * density];
  return {
    width,
    height,
    density,
    href: `/startup/${width}x${height}.png`,
    media: `(device-width: ${short}px) and (device-height: ${long}px) and (-webkit-device-pixel-ratio: ${density}) and (orientation: ${orientation})`,
  };
}

export const STARTUP_SCREENS = [
  ...[...IPHONES, ...IPADS].map((device) => screenOf(device, 'portrait')),
  ...IPADS.map((device) => screenOf(device, 'landscape')),
];
