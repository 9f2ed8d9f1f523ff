import { Panel } from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { creditGrade, type Standing } from '@tw/vocabulary';
import { SettingRow } from '../../settings/setting-row';
import { Expiry } from '../expiry';
import { saveStanding } from '../use-company';
import { answerChoices, choicesOf, fromAnswer, toAnswer } from './answers';

const heldWords: Record<string, string> = answerChoices('持有', '未持有');
const cleanWords: Record<string, string> = answerChoices('无失信和不良记录', '有失信或不良记录');

export function LicenceAndCredit({ safetyLicence, credit }: Standing) {
  const held = toAnswer(safetyLicence?.held ?? null);
  const expiresOn = safetyLicence?.expiresOn ?? null;
  const clean = toAnswer(credit.clean);
  return (
    <Panel title="安全生产许可证和信用" flush>
      <SettingRow
        title="安全生产许可证"
        detail={heldWords[held] + (expiresOn ? `，有效期至 ${expiresOn}` : '')}
      >
        {expiresOn && <Expiry day={expiresOn} />}
        <FormButton
          label="填写许可证"
          submitLabel="保存"
          action={saveStanding}
          initial={{ held, expiresOn }}
          record={{ safetyLicence }}
          toInput={({ held, expiresOn }) => ({
            safetyLicence: held
              ? { held: held === 'true', expiresOn: held === 'true' ? expiresOn : null }
              : null,
          })}
          fields={({ held }) => [
            { name: 'held', label: '安全生产许可证', kind: 'radio', choices: heldWords },
            held === 'true' && {
              name: 'expiresOn',
              label: '有效期至',
              kind: 'date',
              nullable: true,
            },
          ]}
        />
      </SettingRow>
      <SettingRow
        title="信用"
        detail={cleanWords[clean] + (credit.grade ? `，${credit.grade} 级` : '')}
      >
        <FormButton
          label="填写信用"
          submitLabel="保存"
          action={saveStanding}
          initial={{ clean, grade: credit.grade }}
          record={{ credit }}
          toInput={({ clean, grade }) => ({ credit: { clean: fromAnswer(clean), grade } })}
          fields={[
            { name: 'clean', label: '信用记录', kind: 'radio', choices: cleanWords },
            {
              name: 'grade',
              label: '信用等级',
              kind: 'choice',
              nullable: true,
              choices: choicesOf(creditGrade.options),
            },
          ]}
        />
      </SettingRow>
    </Panel>
  );
}
