import { orderTraffic } from './orders.ts';

/** Orders and then their invoices, a second apart, as a German spreadsheet saves them. */
export function orderLog(rows: number, seed: number): string {
  const lines = Object.values(orderTraffic('plain', rows / 2, seed))
    .flat()
    .map(({ name, options: { payload } }, at) => {
      const time = new Date(Date.UTC(2025, 2, 1) + at * 1000)
        .toISOString()
        .replace(/(.{4})-(..)-(..)T(.{8}).*/, '$3.$2.$1 $4');
      return [name, time, payload.po, payload.amount === undefined ? '' : `${payload.amount},5`].join(';');
    });
  return `\uFEFFname;time;po;amount\r\n${lines.join('\r\n')}\r\n`;
}
