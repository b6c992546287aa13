import { type ReactNode, useCallback } from 'react';
import { fetchJson } from '../api.ts';
import { useText } from '../text/language.tsx';
import { useLoad } from '../use-load.ts';
import type { Trouble } from './protocol.ts';
import styles from './TroubleCard.module.css';

/** An error, with the maker's own code around it. */
export function TroubleCard({ title, trouble }: { title: string; trouble: Trouble }): ReactNode {
  const t = useText('dev');
  const { message, places, excerpt } = trouble;
  const [first, ...callers] = places.map(({ file, line, column }) => `${file}:${line}:${column}`);
  return (
    <section role="alert" className={styles.card}>
      <h2>{title}</h2>
      <p className={styles.message}>{message}</p>
      {first && <code className={styles.place}>{first}</code>}
      {excerpt.length > 0 && (
        <pre className={styles.excerpt}>
          {excerpt.map(({ line, text }) => {
            const Line = line === places[0].line ? 'mark' : 'span';
            return (
              <Line key={line} data-line={line}>
                {text}
              </Line>
            );
          })}
        </pre>
      )}
      {[...new Set(callers)].map((place) => (
        <code key={place}>{t('calledFrom', { place })}</code>
      ))}
      <p className={styles.hint}>{t('fixHint')}</p>
    </section>
  );
}

/** Something that the game threw. The server has the source maps. */
export function ThrownCard({ title, error }: { title: string; error: unknown }): ReactNode {
  const message = String(error);
  const stack = String(Object(error).stack);
  const traced = useLoad(
    useCallback(
      () => fetchJson('POST trace', { body: { message, stack } }) as Promise<Trouble>,
      [message, stack],
    ),
  );
  const trouble = traced.status === 'ready' ? traced.value : { message, places: [], excerpt: [] };
  return <TroubleCard title={title} trouble={trouble} />;
}
