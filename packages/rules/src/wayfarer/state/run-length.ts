/** `~~~~..#` becomes `4~..#`. The row must hold no digit. */
export function packRow(row: string): string {
  return row.replace(/(.)\1{2,}/g, (run, symbol) => `${run.length}${symbol}`);
}

export function unpackRow(packed: string): string {
  return packed.replace(/(\d{1,3})(\D)/g, (_run, length, symbol) => symbol.repeat(Number(length)));
}
