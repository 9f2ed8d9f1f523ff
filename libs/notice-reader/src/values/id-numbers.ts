import { narrow } from './characters';

// A letter or digit on either side, even past a hyphen, makes the digits part of a longer code.
const longNumber =
  /(?<![\dA-Za-z０-９]-?)(?:[\d０-９]{17}[\dXx０-９Ｘｘ]|[\d０-９]{15}|\d{6}[ -]\d{4} ?\d{4}[ -]\d{3}[\dXx])(?![\dA-Za-z０-９]|-\d)/g;
const wellFormed = /^[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dX]$/;
const idLabel = /(?:身份证|身份号码|身份證)[^\d,;。]{0,12}$/;
const otherLabel =
  /(?:(?:项目|招标|采购|标段|合同|工程|交易|公告|计划|订单|包\)?)(?:编号|编码|代码|号)|[账帐卡]户?号码?|[账帐]户|信用代码)[为是:()]{0,3}$/;
const insideAddress = /(?:href|src)=["']?[^\s"'<>]*$/;
const markup = /<[^<>]*>|^[^<>]*>|&nbsp;|\s/g;

function hasCheckDigit(id: string): boolean {
  const sum = [...id].reduce(
    (so, digit) => (so * 2 + (digit === 'X' ? 10 : Number(digit))) % 11,
    0,
  );
  return wellFormed.test(id) && sum === 1;
}

/** Replaces each national ID number in text or HTML with as many asterisks. */
export function maskIdNumbers(text: string): string {
  return text.replace(longNumber, (digits: string, at: number) => {
    const source = text.slice(Math.max(0, at - 400), at);
    const before = narrow(source.replace(markup, '').slice(-30));
    const isOther = otherLabel.test(before) || insideAddress.test(source);
    const id = narrow(digits).replace(/[ -]/g, '').toUpperCase();
    const isId = !isOther && (idLabel.test(before) || hasCheckDigit(id));
    return isId ? '*'.repeat(digits.length) : digits;
  });
}
