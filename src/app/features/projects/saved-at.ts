const FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

export const formatSavedAt = (time: number): string => FORMAT.format(time);
