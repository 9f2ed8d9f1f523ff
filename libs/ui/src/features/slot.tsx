import { createContext, Suspense, use, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary';
import type { Feature, SlotProps } from './feature';

export const FeaturesContext = createContext<Feature[]>([]);

function useFillers<Name extends keyof SlotProps>(name: Name) {
  return use(FeaturesContext).flatMap(
    ({ slots }): ComponentType<SlotProps[Name]>[] => slots?.[name] ?? [],
  );
}

interface Props<Name extends keyof SlotProps> {
  name: Name;
  props: SlotProps[Name];
  /** Shown for each filler while its code loads. */
  fallback?: ReactNode;
  /** Shown where the shell has no feature that fills it. */
  otherwise?: ReactNode;
}

/** Draws what the shell's features put in a slot, in the order of the features. */
export function Slot<Name extends keyof SlotProps>({
  name,
  props,
  fallback,
  otherwise,
}: Props<Name>) {
  const fillers = useFillers(name);
  if (fillers.length === 0) return otherwise;
  return fillers.map((Filler, index) => (
    <ErrorBoundary key={index} compact={name !== 'frame'}>
      <Suspense fallback={fallback}>
        <Filler {...props} />
      </Suspense>
    </ErrorBoundary>
  ));
}
