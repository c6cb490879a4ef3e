// Self-play for the hint's network for limited passes, run by tools/train/network.py.
//
//   limited train DRAW GAMES SEED   writes the weights to stdout
//   limited trace DRAW GAMES SEED   prints what tools/train/parity.py compares with the Python
#include <numeric>
#include <string>

#include "limited_network.h"
#include "plans.h"

// As in tools/train/parity.py. The first two are by draw.
constexpr int ENOUGH_STATES[] = {0, 60, 0, 400}, MOST_PLANS[] = {0, 30, 0, 60};
constexpr int MOST_STATES = 1500, STATES_TAKING_BACK = 300;

// Outcomes teach quickly at first. Later the network's own opinion is the steadier target.
constexpr float FIRST_OUTCOME_SHARE = 0.7, LAST_OUTCOME_SHARE = 0.25;
constexpr int SLIP_ODDS = 8, REPORTS = 10;

// The seven cards that show, and then the others in the order in which play comes to see them.
struct Deal {
  int cards[52];
  Sketch start;

  Deal(Random &random, int draw, int passes) {
    std::iota(cards, cards + 52, 0);
    std::shuffle(cards, cards + 52, random);
    start.draw = draw, start.undrawn = 24, start.turnovers = passes - 1;
    for (int column = 0; column < 7; column++) start.add_base(cards[column], column);
  }

  Sketch shown(const Sketch &ending) const {
    const int *next = cards + 52 - ending.hidden - ending.undrawn;
    return ending.uncovered == DRAW_UNSEEN ? ending.with_drawn(next) : ending.with_turned(*next);
  }
};

// If there are none, the game ends with `cards_up`.
std::vector<Plan> plans_from(const Sketch &sketch, int &cards_up) {
  Search search(sketch, false, true);
  if (!sketch.hidden && !sketch.undrawn) {
    cards_up = search.for_win(MOST_STATES) ? 52 : search.most_cards_up;
    return {};
  }
  auto plans = std::move(search.for_endings(ENOUGH_STATES[sketch.draw], MOST_STATES));
  size_t most = plans.empty() ? 1 : MOST_PLANS[sketch.draw];
  cards_up = search.most_cards_up;
  if (plans.empty()) plans = std::move(Search(sketch, true).for_endings(0, STATES_TAKING_BACK));
  plans.resize(std::min(plans.size(), most));
  return plans;
}

// `forgone` is what a better plan was worth beyond this one, so both aims learn from any game.
struct Step {
  Input chosen;
  Worths forgone;
};

struct Game {
  std::vector<Step> steps;
  int cards_up = 0;
};

Game play(const Deal &deal, const Network &network, Aim aim, bool careless, Random &random) {
  Game game;
  for (Sketch sketch = deal.start;;) {
    std::vector<Plan> plans = plans_from(sketch, game.cards_up);
    if (plans.empty()) return game;
    std::vector<Input> inputs;
    std::vector<Worths> worths(plans.size());
    Worths best = {};
    size_t choice = 0;
    for (size_t at = 0; at < plans.size(); at++) {
      inputs.emplace_back(plans[at].sketch);
      if (plans.size() > 1) worths[at] = network.worths(inputs[at]);
      if (worths[at][aim] > best[aim]) choice = at;
      for (int each : {MONEY, WIN}) best[each] = std::max(best[each], worths[at][each]);
    }
    if (careless && random() % SLIP_ODDS == 0) choice = random() % plans.size();
    Worths forgone = {best[MONEY] - worths[choice][MONEY], best[WIN] - worths[choice][WIN]};
    game.steps.push_back({std::move(inputs[choice]), forgone});
    sketch = deal.shown(plans[choice].sketch);
  }
}

void learn(const Game &game, Network &network, float progress) {
  float rate = 1 - 0.99f * progress;
  float share = std::lerp(FIRST_OUTCOME_SHARE, LAST_OUTCOME_SHARE, progress);
  Worths targets = {game.cards_up / 52.f, float(game.cards_up == 52)};
  for (auto step = game.steps.rbegin(); step != game.steps.rend(); step++) {
    Worths worths = network.learn(step->chosen, targets, rate);
    for (int aim : {MONEY, WIN})
      targets[aim] = step->forgone[aim] + std::lerp(worths[aim], targets[aim], share);
  }
}

// Most games have Vegas's own number of passes. One in four is played to win, and one carelessly.
void train(int draw, long games, Random &random) {
  Network network(random);
  long cards_up = 0, counted = 0, stride = std::max(1L, games / REPORTS);
  for (long number = 1; number <= games; number++) {
    int passes = number % 11 ? draw : 4 - draw, kind = number % 4;
    Deal deal(random, draw, passes);
    Game game = play(deal, network, kind == 1 ? WIN : MONEY, kind == 2, random);
    learn(game, network, float(number) / games);
    if (passes == draw && kind % 3 == 0) cards_up += game.cards_up, counted++;
    if (number % stride == 0 && counted) {
      fprintf(stderr, "%ld games, $%.2f back\n", number, 5.0 * cards_up / counted);
      cards_up = counted = 0;
    }
  }
  network.write();
}

// For each game: its passes and deal; a line for every plan met, with its length and features; and
// the cards up at its end. A game follows the first and the last of the plans in turn.
void trace(int draw, long games, Random &random) {
  while (games--) {
    int passes = games % 2 ? 1 : 3, cards_up;
    Deal deal(random, draw, passes);
    printf("deal %d", passes);
    for (int card : deal.cards) printf(" %d", card);
    for (Sketch sketch = deal.start;;) {
      std::vector<Plan> plans = plans_from(sketch, cards_up);
      if (plans.empty()) break;
      for (const Plan &plan : plans) {
        printf("\n%d", plan.length);
        for (int feature : Input(plan.sketch).features) printf(" %d", feature);
      }
      sketch = deal.shown((sketch.hidden % 2 ? plans.front() : plans.back()).sketch);
    }
    printf("\n%d\n", cards_up);
  }
}

int main(int, char **arguments) {
  Random random(std::stol(arguments[4]));
  auto run = arguments[1] == std::string("train") ? train : trace;
  run(std::stoi(arguments[2]), std::stol(arguments[3]), random);
}
