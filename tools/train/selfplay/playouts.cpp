// Plays positions out by the hint's network, for tools/train/chances.py.
//
//   playouts DRAW TRIES TURNS SEED
//
// Reads the network's weights, and then positions as tools/train/playouts.py writes them. Each is
// played TRIES times with its unseen cards shuffled, and its share of wins is printed. A game that
// is still open after TURNS cards were turned counts as the network's opinion of it.
#include <cmath>
#include <cstdio>
#include <iostream>
#include <optional>
#include <random>
#include <string>

#include "feature_list.h"
#include "plans.h"

// As in solver/hint/network.py.
constexpr int LANES = 16, SCALE = 384, OFFSET = 96;

// As in solver/hint/choosing.py, but for the longest searches, which are rare and slow.
constexpr int ENOUGH_STATES = 60, MOST_STATES = 5000, PATIENCE = 5, STATES_TAKING_BACK = 2000;
constexpr size_t MOST_PLANS = 40;

unsigned char weights[FEATURE_COUNT][LANES];

int log_odds(const Sketch &ending) {
  short totals[LANES] = {};
  Features features(ending);
  for (int feature : features.found)
    for (int lane = 0; lane < LANES; lane++) totals[lane] += weights[feature][lane] - OFFSET;
  int odds = 2 * totals[0];
  for (int lane = 1; lane < LANES; lane++)
    if (totals[lane] > 0) odds += lane % 2 ? -totals[lane] : totals[lane];
  return odds;
}

// The end of the best plan. With no card left face down, that is a win.
std::optional<Sketch> best_ending(const Sketch &sketch, bool take_back) {
  Search search(sketch);
  if (sketch.hidden) search.for_endings(ENOUGH_STATES, MOST_STATES, PATIENCE);
  else if (sketch.stock_is_free() || search.for_win(MOST_STATES)) return sketch;
  std::vector<Plan> plans = std::move(search.endings);
  size_t most = plans.empty() ? 1 : MOST_PLANS;
  if (plans.empty() && take_back)
    plans = std::move(Search(sketch, true).for_endings(0, STATES_TAKING_BACK));
  plans.resize(std::min(plans.size(), most));
  std::optional<Sketch> best;
  int highest = 0;
  for (const Plan &plan : plans) {
    int odds = plans.size() > 1 ? log_odds(plan.sketch) - plan.length : 0;
    if (!best || odds > highest) best = plan.sketch, highest = odds;
  }
  return best;
}

double play(Sketch sketch, int undrawn, bool take_back, int turns, std::mt19937_64 &random) {
  std::vector<int> unseen;
  for (int card = 0; card < 52; card++)
    if (sketch.where[card] == UNKNOWN) unseen.push_back(card);
  auto next_card = [&] {
    std::swap(unseen[random() % unseen.size()], unseen.back());
    int card = unseen.back();
    unseen.pop_back();
    return card;
  };
  while (undrawn--) {
    int card = next_card();
    sketch.stock.add(card), sketch.where[card] = STOCK, sketch.waste = 0;
  }
  while (std::optional<Sketch> ending = best_ending(sketch, take_back)) {
    if (!ending->hidden) return 1;
    if (!turns--) return 1 / (1 + std::exp(-double(log_odds(*ending)) / SCALE));
    sketch = ending->with_turned(next_card());
  }
  return 0;
}

int read_number() {
  int number = 0;
  std::cin >> number;
  return number;
}

Sketch read_sketch(int draw) {
  Sketch sketch;
  sketch.draw = draw;
  sketch.waste = read_number(), sketch.hidden = read_number(), sketch.uncovered = read_number();
  for (int8_t &place : sketch.where) place = read_number();
  for (int8_t &count : sketch.slots) count = read_number();
  for (int8_t &height : sketch.heights) height = read_number();
  for (int8_t &count : sketch.under) count = read_number();
  for (int count = read_number(); count--;) sketch.bases.add(read_number());
  for (int count = read_number(); count--;) sketch.stock.add(read_number());
  return sketch;
}

int main(int, char **arguments) {
  int draw = std::stoi(arguments[1]), tries = std::stoi(arguments[2]);
  int turns = std::stoi(arguments[3]);
  std::mt19937_64 random(std::stol(arguments[4]));
  std::ios::sync_with_stdio(false);
  std::cin.read(reinterpret_cast<char *>(weights), sizeof weights);
  for (int take_back, undrawn; std::cin >> take_back >> undrawn;) {
    Sketch sketch = read_sketch(draw);
    double wins = 0;
    for (int count = 0; count < tries; count++)
      wins += play(sketch, undrawn, take_back, turns, random);
    printf("%.4f\n", wins / tries);
  }
}
