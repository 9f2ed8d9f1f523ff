const digitGroups = [
  '零〇○OoО0',
  '一壹1',
  '二贰貳两2',
  '三叁参3',
  '四肆4',
  '五伍5',
  '六陆陸6',
  '七柒7',
  '八捌8',
  '九玖9',
];
const digits = new Map(
  digitGroups.flatMap((group, value) => [...group].map((digit) => [digit, value] as const)),
);
const places = new Map(Object.entries({ 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000 }));

/** A whole number, by places (壹佰零贰万, 二十一) or digit by digit (二〇二六, 14). */
export function wholeNumber(written: string): number {
  if (/^\d*$/.test(written)) return Number(written);
  let [hundredMillions, myriads, section, run] = [0, 0, 0, 0];
  for (const character of written) {
    const place = places.get(character);
    if (place) [section, run] = [section + (run || 1) * place, 0];
    else if (character === '万' || character === '萬')
      [myriads, section, run] = [(section + run) * 1e4, 0, 0];
    else if (character === '亿')
      [hundredMillions, myriads, section, run] = [(myriads + section + run) * 1e8, 0, 0, 0];
    else run = run * 10 + (digits.get(character) ?? 0);
  }
  return hundredMillions + myriads + section + run;
}
