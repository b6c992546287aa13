import type { ComponentProps, ReactNode } from 'react';
import { COMMON_TEXT } from '../text/common.ts';
import { useText } from '../text/language.tsx';
import { TextField } from '../ui/TextField.tsx';

export function NameField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const t = useText(COMMON_TEXT);
  return <TextField label={t('name')} placeholder={t('nameHint')} autoComplete="nickname" {...props} />;
}
