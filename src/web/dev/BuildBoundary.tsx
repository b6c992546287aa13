import { Component, type ReactNode } from 'react';
import { ThrownCard } from './TroubleCard.tsx';
import styles from './Workbench.module.css';

interface Props {
  readonly game: object;
  readonly title: string;
  readonly children: ReactNode;
}

interface State {
  readonly game?: object;
  readonly failure?: { readonly error: unknown };
}

/** Catches what a game's wrong declarations do to the page, and tries again with its next build. */
export class BuildBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ game }: Props, state: State): State | null {
    return game === state.game ? null : { game, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return (
      <main className={styles.stage}>
        <ThrownCard title={this.props.title} error={failure.error} />
      </main>
    );
  }
}
