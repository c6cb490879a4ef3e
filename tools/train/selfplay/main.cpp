// Self-play for the hint's network, run by tools/train/network.py.
//
//   selfplay train DRAW GAMES SEED   writes the weights to stdout, a row of lanes for each feature
//   selfplay trace DRAW GAMES SEED   prints what tools/train/parity.py compares with the Python
#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <random>
#include <string>

#include "feature_list.h"
#include "plans.h"

// As in solver/hint/network.py.
constexpr int LANES = 16, SCALE = 384, OFFSET = 96;

// As in tools/train/parity.py.
constexpr int ENOUGH_STATES = 25, MOST_STATES = 3000, PATIENCE = 2, STATES_TAKING_BACK = 300;
constexpr size_t MOST_PLANS = 30;

constexpr float LEARNING_RATE = 0.05, OUTCOME_SHARE = 0.1, STEP_COST = 0.002, FIRST_SPREAD = 0.03;
constexpr float LARGEST_WEIGHT = float(OFFSET - 1) / SCALE;
constexpr int REPORTS = 10;

using Random = std::mt19937_64;
using Lanes = std::array<float, LANES>;

// Temporal-difference learning, with Adagrad steps.
class Network {
 public:
  explicit Network(Random &random) : weights(FEATURE_COUNT), squares(FEATURE_COUNT) {
    std::uniform_real_distribution<float> spread(-FIRST_SPREAD, FIRST_SPREAD);
    for (Lanes &row : weights)
      for (float &weight : row) weight = spread(random);
    for (Lanes &row : squares) row.fill(1);
  }

  float log_odds(const FeatureList &found) const { return output(sums(found)); }

  // Moves the prediction towards the target, and returns what it was.
  float learn(const FeatureList &found, float target, float rate) {
    Lanes totals = sums(found), slopes;
    float predicted = 1 / (1 + std::exp(-output(totals)));
    for (int lane = 0; lane < LANES; lane++)
      slopes[lane] = (target - predicted) * gain(lane, totals[lane]);
    for (int feature : found) {
      Lanes row = weights[feature], seen = squares[feature];
      for (int lane = 0; lane < LANES; lane++) {
        seen[lane] += slopes[lane] * slopes[lane];
        float weight = row[lane] + rate * slopes[lane] / std::sqrt(seen[lane]);
        row[lane] = std::min(std::max(weight, -LARGEST_WEIGHT), LARGEST_WEIGHT);
      }
      weights[feature] = row, squares[feature] = seen;
    }
    return predicted;
  }

  // A feature that was never met gets no weight.
  void write() const {
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
      for (float weight : weights[feature])
        putchar(OFFSET + (squares[feature][0] > 1 ? std::lround(weight * SCALE) : 0));
  }

 private:
  std::vector<Lanes> weights, squares;

  Lanes sums(const FeatureList &found) const {
    Lanes totals = {};
    for (int feature : found)
      for (int lane = 0; lane < LANES; lane++) totals[lane] += weights[feature][lane];
    return totals;
  }

  static float gain(int lane, float total) { return !lane ? 2 : total <= 0 ? 0 : lane % 2 ? -1 : 1; }

  static float output(const Lanes &totals) {
    float odds = 0;
    for (int lane = 0; lane < LANES; lane++) odds += gain(lane, totals[lane]) * totals[lane];
    return odds;
  }
};

// The columns, each from its bottom card, and then the stock.
struct Deal {
  int cards[52], beneath[52];
  Sketch start;

  Deal(Random &random, int draw) {
    std::iota(cards, cards + 52, 0);
    std::shuffle(cards, cards + 52, random);
    start.draw = draw;
    for (int at = 1; at < 28; at++) beneath[cards[at]] = cards[at - 1];
    for (int column = 0; column < 7; column++)
      start.add_base(cards[column * (column + 3) / 2], column);
    for (int at = 28; at < 52; at++) start.stock.add(cards[at]), start.where[cards[at]] = STOCK;
  }

  Sketch turned(const Sketch &ending) const { return ending.with_turned(beneath[ending.uncovered]); }
};

std::vector<Plan> plans_from(const Sketch &sketch) {
  auto plans = std::move(Search(sketch).for_endings(ENOUGH_STATES, MOST_STATES, PATIENCE));
  size_t most = plans.empty() ? 1 : MOST_PLANS;
  if (plans.empty()) plans = std::move(Search(sketch, true).for_endings(0, STATES_TAKING_BACK));
  plans.resize(std::min(plans.size(), most));
  return plans;
}

// With no card left face down, whether the game is won.
bool finishes(const Sketch &sketch) {
  return sketch.stock_is_free() || Search(sketch).for_win(MOST_STATES);
}

// Plays one game, notes the features of each plan chosen, and says whether it was won.
bool play(const Deal &deal, const Network &network, std::vector<FeatureList> &chosen) {
  Sketch sketch = deal.start;
  while (sketch.hidden) {
    std::vector<Plan> plans = plans_from(sketch);
    if (plans.empty()) return false;
    const Plan *best = nullptr;
    float highest = 0;
    chosen.emplace_back();
    for (const Plan &plan : plans) {
      Features features(plan.sketch);
      float odds = plans.size() > 1 ? network.log_odds(features.found) : 0;
      odds -= STEP_COST * plan.length;
      if (!best || odds > highest) best = &plan, highest = odds, chosen.back() = features.found;
    }
    sketch = deal.turned(best->sketch);
  }
  return finishes(sketch);
}

void train(int draw, long games, Random &random) {
  Network network(random);
  std::vector<FeatureList> chosen;
  long wins = 0, stride = std::max(1L, games / REPORTS);
  for (long game = 1; game <= games; game++) {
    chosen.clear();
    float target = play(Deal(random, draw), network, chosen);
    float rate = LEARNING_RATE * (1 - 0.97f * game / games);
    wins += target;
    for (auto found = chosen.rbegin(); found != chosen.rend(); found++)
      target = OUTCOME_SHARE * target + (1 - OUTCOME_SHARE) * network.learn(*found, target, rate);
    if (game % stride == 0) {
      fprintf(stderr, "%ld games, %.2f%% won\n", game, 100.0 * wins / stride);
      wins = 0;
    }
  }
  network.write();
}

// For each game: its deal; a line for every plan met, with its length and features; and 1 if it was
// won, or 0. A game follows the first and the last of the plans in turn.
void trace(int draw, long games, Random &random) {
  while (games--) {
    Deal deal(random, draw);
    printf("deal");
    for (int card : deal.cards) printf(" %d", card);
    Sketch sketch = deal.start;
    while (sketch.hidden) {
      std::vector<Plan> plans = plans_from(sketch);
      if (plans.empty()) break;
      for (const Plan &plan : plans) {
        Features features(plan.sketch);
        printf("\n%d", plan.length);
        for (int feature : features.found) printf(" %d", feature);
      }
      sketch = deal.turned((sketch.hidden % 2 ? plans.front() : plans.back()).sketch);
    }
    printf("\n%d\n", !sketch.hidden && finishes(sketch));
  }
}

int main(int, char **arguments) {
  Random random(std::stol(arguments[4]));
  auto run = arguments[1] == std::string("train") ? train : trace;
  run(std::stoi(arguments[2]), std::stol(arguments[3]), random);
}
