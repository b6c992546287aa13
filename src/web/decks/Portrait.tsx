import type { ReactNode } from 'react';
import type { CardFace } from '../../engine/table/contract.ts';
import { useTranslate } from '../text/language.tsx';

export function Portrait({ face }: { face: CardFace; onClick?: () => void }): ReactNode {
  const say = useTranslate();
  return (
    <div>
      <h3>{say(face.name)}</h3>
      <p>{say(face.type ?? '')}</p>
      <p>{say(face.text ?? '')}</p>
    </div>
  );
}
