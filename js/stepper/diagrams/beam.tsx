/** A turn of a beam search: its layouts side by side, their scores, and which survive. */

import { useMemo } from "preact/hooks";
import { readScene, type SceneData } from "../../canvas/scene";
import { Icon } from "../../ui/icon";
import { Thumbnail } from "../picture";
import { figure } from "../words";

interface Card {
  scene: SceneData;
  rank: number;
  score: number;
  parent: number;
  survives: boolean;
}

export interface BeamData {
  type: "beam";
  turns: { step: number; cards: Card[] }[];
}

export function Beam({ beam, step }: { beam: BeamData; step: number }) {
  const turn = beam.turns.findLast((each) => each.step <= step);
  const cards = useMemo(
    () => turn?.cards.map((card) => ({ ...card, scene: readScene(card.scene) })) ?? [],
    [turn],
  );
  const isDecided = !!turn && turn.step < step;
  return (
    <div class="ws-diagram">
      <div class="ws-panel-head">
        <span class="ws-heading ws-grow">Layouts, best first</span>
        {turn && !cards.length && <small>too many to record</small>}
      </div>
      <ol class="ws-drawing ws-cards" data-rows={cards.length > 6 ? 2 : 1}>
        {cards.map(({ scene, rank, score, parent, survives }) => (
          <li data-fate={isDecided ? (survives ? "kept" : "dropped") : undefined}>
            <span>
              <b>#{rank}</b> {parent > 0 && <small>from #{parent}</small>}
            </span>
            <Thumbnail scene={scene} label={`Layout ${rank}`} />
            <span>
              <b title="Score">{figure(score)}</b>
              {isDecided && <Icon shape={survives ? "check" : "close"} />}
              {isDecided && (survives ? "kept" : "dropped")}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
