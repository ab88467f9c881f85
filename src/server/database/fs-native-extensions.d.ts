// Later versions have types of their own, but crash Node 20 as they load.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
  export function waitForLock(descriptor: number): Promise<void>;
}
