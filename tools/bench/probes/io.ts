/** A probe is given its input, and prints its figures, as JSON. */
export async function answer<Input, Figures>(
  measure: (input: Input) => Promise<Figures>,
): Promise<void> {
  console.log(JSON.stringify(await measure(JSON.parse(process.argv[2] ?? ''))));
}
