export function handlePush(): void {}
