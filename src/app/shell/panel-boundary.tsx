import { CircleX } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { markStarted } from '../workspace/first-drawing.ts';
import { causeOf } from '../workspace/notices.ts';

interface PanelBoundaryProps {
  name: string;
  children: ReactNode;
}

/** Keeps a panel that fails, or is still loading, from taking the rest of the page with it. */
export class PanelBoundary extends Component<PanelBoundaryProps, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: causeOf(error) };
  }

  override componentDidCatch(): void {
    // If it is the canvas that failed, the panels must not wait for it.
    markStarted();
  }

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause === undefined) return <Suspense>{this.props.children}</Suspense>;
    const retry = <Button onPress={() => this.setState({ cause: undefined })}>Try again</Button>;
    return (
      <div role="alert">
        <EmptyState icon={CircleX} title={`${this.props.name} failed`} action={retry}>
          {cause}. Your project is not affected. If trying again does not help, reload the page.
        </EmptyState>
      </div>
    );
  }
}
