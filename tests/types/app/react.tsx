import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { TacoGameElement } from 'taco-game';
import 'taco-game/react';

function App() {
  const game = useRef<TacoGameElement>(null);
  const [outcome, setOutcome] = useState('');
  return (
    <>
      <taco-game ref={game} className="wide" scene="maze" level="P.oG" seed={1} speed="2" won-text="Home!" inspect={!outcome} ontaco-end={({ detail }) => setOutcome(detail.outcome)}>
        No game
      </taco-game>
      <button id="walk" onClick={() => game.current?.step(100, ['right'])}>Walk</button>
      <output>{outcome}</output>
    </>
  );
}

createRoot(document.querySelector('main')!).render(<App />);

export const mistakes = () => [
  // @ts-expect-error: there is no such attribute
  <taco-game sped={2} />,
  // @ts-expect-error: a scene is named by text
  <taco-game scene={3} />,
  // @ts-expect-error: a hit has no score
  <taco-game ontaco-hit={({ detail }) => detail.score} />,
];
