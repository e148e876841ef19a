import { sameJson } from '@runelog/core';
import { Component, type ComponentClass, type JSX } from 'preact';

/**
 * A view that is left alone while its props say the same. Screens make their rows anew for each
 * frame, and most of them have not changed. A prop that is not plain data must keep its identity.
 */
export function steady<Props extends object>(
  view: (props: Props) => JSX.Element,
): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(props: Props): boolean {
      // Both ways, since a member may be `undefined`, as none in JSON is.
      return !(sameJson(props, this.props) && sameJson(this.props, props));
    }

    override render(): JSX.Element {
      return view(this.props);
    }
  };
}
