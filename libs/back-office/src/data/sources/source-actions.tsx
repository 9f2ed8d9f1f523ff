import { paths, pathWith } from '@tw/contract';
import { addFolder, importKindLabels, type SourceHealth, switchSource } from '@tw/contract-intake';
import { ButtonLink } from '@tw/ui';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import { staffAction } from '../../staff-calls';
import { labelField, provinceField, termsOfUse } from './source-fields';

const send = staffAction(switchSource);
const watch = staffAction(addFolder);

function Switches({ source: { name, label, condition, running } }: { source: SourceHealth }) {
  if (condition === 'off')
    return (
      <ConfirmButton label="启用" action={send} input={{ name, enabled: true }}>
        服务器将定时读取“{label}”。{termsOfUse}
      </ConfirmButton>
    );
  return (
    <>
      <ConfirmButton
        label="立即运行"
        disabled={running}
        done="已排入队列"
        action={send}
        input={{ name, enabled: true }}
      >
        不等下次计划，现在就读取“{label}”。若刚被网站限流，过早重试可能延长限制。
      </ConfirmButton>
      <ConfirmButton danger label="停用" action={send} input={{ name, enabled: false }}>
        停止读取“{label}”，已入库的公告不受影响。
      </ConfirmButton>
    </>
  );
}

export const SourceActions = ({ source }: { source: SourceHealth }) => (
  <>
    <Switches source={source} />
    <ButtonLink to={pathWith(paths.officeSource, source.name)}>设置</ButtonLink>
  </>
);

export const AddSourceButtons = () => (
  <>
    <FormButton
      variant="outlined"
      label="监视文件夹"
      submitLabel="添加并启用"
      action={watch}
      initial={{ label: '', name: '', as: null, province: null }}
      fields={[
        labelField,
        { name: 'name', label: '文件夹名', required: true, hint: '小写字母、数字和连字符' },
        {
          name: 'as',
          label: '文件内容',
          kind: 'choice',
          nullable: true,
          choices: { '': '自动判断', ...importKindLabels },
        },
        provinceField,
      ]}
    >
      文件夹建在服务器数据目录的 watched 下，放入其中的文件会自动导入。
    </FormButton>
    <ButtonLink variant="outlined" to={paths.officeNewSource}>
      粘贴网址
    </ButtonLink>
    <ButtonLink variant="contained" to={paths.officeKnownSites}>
      从目录添加
    </ButtonLink>
  </>
);
