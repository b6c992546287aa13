import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { TextField } from '../ui/TextField.tsx';

export function NameField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const t = useText('common');
  return <TextField label={t('name')} placeholder={t('nameHint')} autoComplete="nickname" {...props} />;
}
