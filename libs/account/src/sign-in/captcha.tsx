import ButtonBase from '@mui/material/ButtonBase';
import { endpoint } from '@tw/api';
import { getCaptcha } from '@tw/contract';
import { TextInput, type TextProps } from '@tw/ui/forms';

const { useQuery } = endpoint(getCaptcha).query();

/** A captcha serves one try, so each form asks for its own and renews it after every use. */
export function useCaptcha() {
  const { data, refetch } = useQuery(undefined, { refetchOnMountOrArgChange: true });
  return {
    uuid: data?.uuid ?? '',
    image: data?.image,
    demoAnswer: data?.demoAnswer ?? '',
    renew: refetch,
  };
}

interface Props extends Omit<TextProps, 'label'> {
  captcha: ReturnType<typeof useCaptcha>;
}

export function CaptchaField({ captcha, placeholder = '图中的字符', ...field }: Props) {
  return (
    <TextInput
      {...field}
      value={field.value ?? captcha.demoAnswer}
      label="验证码"
      autoComplete="off"
      placeholder={placeholder}
      maxLength={10}
      hint={captcha.demoAnswer ? `演示环境已代填：${captcha.demoAnswer}` : undefined}
      beside={
        <ButtonBase
          title="看不清？换一张"
          onClick={() => captcha.renew()}
          sx={{ width: '6.3rem', borderRadius: 1, bgcolor: '#EEF2F7', '& img': { width: '100%' } }}
        >
          {captcha.image ? <img src={captcha.image} alt="换一张" /> : '换一张'}
        </ButtonBase>
      }
    />
  );
}
