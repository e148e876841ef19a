import type { Display, Screen } from '@runelog/player';
import type { ViewerProps } from '../viewer/log-viewer.tsx';

/** The viewer's place in the stack of screens. It draws itself, and takes its own keys. */
export class ViewerScreen implements Screen {
  readonly props: ViewerProps;

  constructor(props: ViewerProps) {
    this.props = props;
  }

  display(): Display {
    return { keys: [] };
  }

  press(key: string): void {
    if (key === 'escape') {
      this.props.onClose();
    }
  }
}
