//! Makes the screen for each route. This is the only file that knows every screen.

use super::blocks::bricks::sets::Sets;
use super::blocks::bricks::watch::Watch;
use super::blocks::career::CareerScreen;
use super::blocks::options::handling::HandlingScreen;
use super::blocks::options::look;
use super::blocks::own_rules::editor::RuleEditor;
use super::blocks::own_rules::list::RuleList;
use super::blocks::play::{self, Play};
use super::blocks::practice::Practice;
use super::blocks::replays::Replays;
use super::blocks::replays::viewer::Viewer;
use super::blocks::review::ReviewScreen;
use super::blocks::school::School;
use super::blocks::school::tasks::TaskScreen;
use super::blocks::scores::ScoresScreen;
use super::blocks::shelf;
use super::blocks::versus::Versus;
use super::gomoku::learn::Course;
use super::gomoku::lines::Lines;
use super::gomoku::my_games::gallery::Gallery;
use super::gomoku::puzzles::Puzzles;
use super::gomoku::puzzles::solving::Solving;
use super::gomoku::study::{GameList, Study};
use super::home::Home;
use super::options::keys::KeysScreen;
use super::packs::contents::Contents;
use super::packs::list::PackList;
use super::skins::picker::Picker;
use super::together::joining::invitation_prompt;
use super::together::menu::TogetherMenu;
use super::together::room::Room;
use super::{Context, NewBlocksGame, Route, Screen, blocks, gomoku, options};
use crate::blocks::Run;

pub fn make_screen(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Home => Box::new(Home::default()),
        Route::Options => Box::new(options::screen(cx)),
        Route::KeysForTwo => Box::new(KeysScreen::for_two()),
        Route::Picker(slot) => Box::new(Picker::new(slot, cx)),
        Route::Packs => Box::new(PackList::new()),
        Route::Pack(pack) => Box::new(Contents::new(*pack, cx)),

        Route::BlocksSetup => Box::new(blocks::setup::screen()),
        Route::BlocksLook => Box::new(look::screen()),
        Route::Handling { side } => Box::new(HandlingScreen::new(side, cx)),
        Route::BrickSets => Box::new(Sets::new(cx)),
        Route::OwnRules => Box::new(RuleList::new(cx)),
        Route::RuleEditor => Box::new(RuleEditor::of_chosen_rules(cx)),
        Route::Scores => Box::new(ScoresScreen::default()),
        Route::Replays => Box::new(Replays::default()),
        Route::Replay { replay, file } => Box::new(Viewer::new(*replay, file, cx)),
        Route::NewBlocks(game) => new_blocks_game(game, cx),
        Route::ResumeBlocks(run) => resumed_blocks_game(*run, Play::count_down, cx),
        Route::PausedBlocks(run) => resumed_blocks_game(*run, Play::pause, cx),
        Route::ResumeVersus(contest) => Box::new(Versus::resumed(*contest, cx)),
        Route::TakeOverVersus { round, opponent } => Box::new(Versus::taken_over(*round, opponent, cx)),
        Route::TryBricks(setup) => Box::new(Play::new(Run::new(setup), play::Kind::Trial, cx)),
        Route::WatchComputer(setup) => Box::new(Watch::new(setup, cx)),
        Route::Race(earlier) => {
            shelf::set_aside(cx);
            Box::new(Play::racing(*earlier, cx))
        }
        Route::BlocksReview(replay) => Box::new(ReviewScreen::of_replay(&replay, cx)),
        Route::BlocksSchool => Box::new(School::new(cx)),
        Route::BlocksPuzzles(set) => Box::new(TaskScreen::of_puzzles(set, cx)),
        Route::Daily => Box::new(CareerScreen::daily(cx)),
        Route::Medals => Box::new(CareerScreen::medals(cx)),

        Route::GomokuSetup => Box::new(gomoku::setup::screen()),
        Route::GomokuLook => Box::new(gomoku::look::Look::new()),
        Route::OutsideEngine => Box::new(gomoku::outside_engine::screen()),
        Route::NewGomoku(contest) => Box::new(gomoku::play::Play::start(contest, cx)),
        Route::GomokuFromStudy(contest) => Box::new(gomoku::play::Play::start_from_study(contest, cx)),
        Route::ResumeGomoku(contest) => Box::new(gomoku::play::Play::new(contest, cx)),
        Route::GomokuCourse => Box::new(Course::new(cx)),
        Route::Puzzles => Box::new(Puzzles::new(cx)),
        Route::PuzzleSet(puzzles) => Box::new(Puzzles::of_open_file(puzzles, cx)),
        Route::RetryMistakes(mistakes) => Box::new(Solving::mistakes(mistakes, cx)),
        Route::MyGames => Box::new(Gallery::default()),
        Route::Study(record) if record.editor.file().game_count() > 1 => {
            Box::new(GameList::of_file(*record, cx))
        }
        Route::Study(record) => Box::new(Study::open(*record, cx)),
        Route::Collection(collection, position) => Box::new(GameList::new(collection, position, cx)),
        Route::NewStudyBoard => Box::new(Study::empty_board(cx)),
        Route::Review { record, path } => Box::new(Study::review(record, path, cx)),
        Route::Lines(start, lines, symmetry) => Box::new(Lines::new(start, lines, symmetry)),

        Route::Together => Box::new(TogetherMenu::new(cx)),
        Route::HostBlocks => Box::new(blocks::setup::hosting_screen()),
        Route::HostGomoku => Box::new(gomoku::setup::hosting_screen()),
        Route::Invited(text) => Box::new(invitation_prompt(&text)),
        Route::Room { meeting, is_waited_for } => Box::new(Room::new(*meeting, is_waited_for, cx)),
    }
}

fn new_blocks_game(game: NewBlocksGame, cx: &mut Context) -> Box<dyn Screen> {
    let mode = game.setup.mode;
    // A match has a shelf of its own, so it leaves the unfinished game where it is.
    if mode.has_rival() {
        return Box::new(Versus::new(game, cx));
    }
    shelf::set_aside(cx);
    if mode.is_sandbox() {
        return Box::new(Practice::new(game.setup, game.pages, cx));
    }
    let kind = if game.fixed_seed { play::Kind::FixedSeed } else { play::Kind::Ordinary };
    Box::new(Play::new(Run::new(game.setup), kind, cx))
}

/// `hold` keeps a game with gravity from running before the player is ready.
fn resumed_blocks_game(run: Run, hold: fn(&mut Play, &mut Context), cx: &mut Context) -> Box<dyn Screen> {
    if run.game().setup().mode.is_sandbox() {
        return Box::new(Practice::new(run.game().position(), Vec::new(), cx));
    }
    let mut play = Play::new(run, play::Kind::Ordinary, cx);
    hold(&mut play, cx);
    Box::new(play)
}
