export async function removePushSubscription(): Promise<void> {}
