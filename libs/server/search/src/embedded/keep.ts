/** Narrows the numbers in place, and returns those that are left. */
export function keep(numbers: Int32Array, passes: (number: number) => boolean): Int32Array {
  let kept = 0;
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at] ?? 0;
    if (passes(number)) numbers[kept++] = number;
  }
  return numbers.subarray(0, kept);
}
