#pragma once

namespace bg {

class Card;
class StepRow;
class Workspace;

// What the packs and the mail now ask of the GM: the most pressing on the step's button, and the rest on the card.
void offerPost(Workspace& workspace, StepRow& step, Card& card);

} // namespace bg
