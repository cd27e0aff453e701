//! The commands. Each text is given in English, then in French.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;
use hangmind_bots::mastermind::Strategy;
use hangmind_client::{Lang, tr};
use hangmind_protocol::{Games, Keyword};

use super::flags::{self, Flags};

/// The whole command line, with its help in `lang`.
pub(crate) fn definition(lang: Lang) -> Command {
    let f = Flags(lang);
    let shell = f.positional(
        "shell",
        "SHELL",
        "bash, elvish, fish, powershell or zsh",
        "bash, elvish, fish, powershell ou zsh",
    );
    f.command(
        "hangmind",
        "Hangman and Mastermind for several players. With no command, opens the menu.",
        "Pendu et Mastermind à plusieurs. Sans commande, ouvre le menu.",
    )
    .bin_name("hangmind")
    .version(env!("CARGO_PKG_VERSION"))
    .disable_version_flag(true)
    .arg(
        f.switch("version", "Show the version", "Affiche la version")
            .short('V')
            .action(ArgAction::Version),
    )
    .args(flags::global(lang))
    .subcommands([f.play(), f.host(), f.serve()])
    .subcommand(f.door("join", "Join a game", "Rejoint une partie").arg(f.players()))
    .subcommand(f.door(
        "watch",
        "Watch a game; fit for a projector",
        "Regarde une partie ; convient à un projecteur",
    ))
    .subcommands(f.records())
    .subcommands([f.words(), f.solve()])
    .subcommand(
        f.command("completions", "Print shell completions", "Écrit les complétions d'un shell")
            .arg(shell.value_parser(value_parser!(Shell)).required(true)),
    )
    .subcommand(f.command("man", "Print the manual page", "Écrit la page de manuel"))
    .subcommand(f.command(
        "credits",
        "Say who made the word lists",
        "Dit d'où viennent les listes de mots",
    ))
}

impl Flags {
    fn command(self, name: &'static str, english: &'static str, french: &'static str) -> Command {
        let usage = tr!(self.0, "Usage:", "Utilisation :");
        Command::new(name)
            .about(self.0.pick(english, french))
            .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
            .subcommand_help_heading(self.0.pick("Commands", "Commandes"))
            .subcommand_value_name(self.0.pick("COMMAND", "COMMANDE"))
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .args_override_self(true)
            .max_term_width(100)
    }

    /// A command that opens a room.
    fn table(self, name: &'static str, english: &'static str, french: &'static str) -> Command {
        let games = Games::ALL.iter().map(|games| games.keyword()).chain(["pendu"]);
        let game = self.positional(
            "game",
            "GAME",
            "hangman (also pendu), mastermind or mixed",
            "pendu (ou hangman), mastermind, ou mixed pour alterner",
        );
        self.command(name, english, french)
            .arg(
                game.value_parser(PossibleValuesParser::new(games.map(PossibleValue::new)))
                    .ignore_case(true),
            )
            .arg(self.value(
                "bots",
                "LEVELS",
                "Bots to seat: easy, normal or expert, as in easy,expert",
                "Robots à ajouter : easy, normal ou expert, comme easy,expert",
            ))
            .arg(self.no_store())
            .args(flags::rules(self.0))
    }

    fn no_store(self) -> Arg {
        self.switch("no-store", "Keep nothing on disk", "Ne garde rien sur le disque")
    }

    fn players(self) -> Arg {
        self.value(
            "players",
            "NAMES",
            "Everyone at this keyboard, as in Fox,Owl",
            "Les joueurs de ce clavier, comme Léa,Tom",
        )
    }

    fn password(self) -> Arg {
        self.value("password", "TEXT", "The room's password", "Le mot de passe de la salle")
    }

    fn seats(self) -> Arg {
        self.value(
            "seats",
            "N",
            "The room's size; the match starts when it is full",
            "Le nombre de places ; la partie commence quand elles sont prises",
        )
    }

    fn play(self) -> Command {
        self.table("play", "Play on this keyboard", "Joue sur ce clavier").arg(self.players())
    }

    fn host(self) -> Command {
        let on = self.value(
            "on",
            "ADDR",
            "Open the room on a running server",
            "Ouvre la salle sur un serveur déjà lancé",
        );
        let spectate =
            self.switch("spectate", "Run the room without a seat", "Mène la salle sans jouer");
        self.table(
            "host",
            "Open a room that others can join",
            "Ouvre une salle que d'autres peuvent rejoindre",
        )
        .args([self.players(), self.seats(), self.password()])
        .args(flags::listening(self.0))
        .args([on.conflicts_with_all(["bind", "ssh"]), spectate.conflicts_with("players")])
    }

    fn serve(self) -> Command {
        let serve = self.table(
            "serve",
            "Run a server with no screen; with GAME, it keeps a room open",
            "Lance un serveur sans écran ; avec GAME, il garde une salle ouverte",
        );
        let serve = serve.args([self.seats(), self.password()]);
        // Without a game there is no room for these to apply to.
        let of_the_room =
            |arg: &Arg| !["game", "no-store", "no-pauses"].contains(&arg.get_id().as_str());
        serve
            .mut_args(|arg| if of_the_room(&arg) { arg.requires("game") } else { arg })
            .args(flags::listening(self.0))
            .arg(self.value(
                "max-rate",
                "N",
                "Messages a second from one connection",
                "Messages par seconde et par connexion",
            ))
            .arg(self.value(
                "max-per-address",
                "N",
                "Connections from one address",
                "Connexions par adresse",
            ))
    }

    /// A command that enters a room.
    fn door(self, name: &'static str, english: &'static str, french: &'static str) -> Command {
        self.command(name, english, french)
            .arg(self.positional(
                "address",
                "ADDR",
                "host, host:port or an IPv6 address (default: look on the LAN)",
                "hôte, hôte:port ou adresse IPv6 (par défaut : cherche sur le réseau local)",
            ))
            .arg(self.value(
                "room",
                "CODE",
                "The room's code (default: the only open room)",
                "Le code de la salle (par défaut : la seule ouverte)",
            ))
            .arg(self.password())
    }

    fn required_file(self, english: &str, french: &str) -> Arg {
        self.file("file", english, french).long(None).required(true)
    }

    fn records(self) -> [Command; 3] {
        let save = self.required_file("A saved match", "Une partie enregistrée");
        [
            self.command("load", "Go on with a saved match", "Reprend une partie enregistrée")
                .args([save.clone(), self.no_store()])
                .arg(self.switch("host", "Reopen it on the network", "La rouvre sur le réseau"))
                .args(flags::listening(self.0).map(|flag| flag.requires("host"))),
            self.command("replay", "Step through a saved match", "Revoit une partie enregistrée")
                .arg(save),
            self.command(
                "scores",
                "Show past matches and the all-time table",
                "Montre les parties passées et le classement général",
            )
            .arg(self.switch(
                "csv",
                "A row per player per round, for a spreadsheet",
                "Une ligne par joueur et par manche, pour un tableur",
            ))
            .arg(self.file(
                "output",
                "Write those rows to a file, which no shell can garble",
                "Écrit ces lignes dans un fichier, sans que le shell les abîme",
            )),
        ]
    }

    fn words(self) -> Command {
        let check = self
            .command("check", "Say what a word file yields", "Dit ce que donne un fichier de mots")
            .arg(self.required_file(
                "A word file, or a built-in list's name",
                "Un fichier de mots, ou le nom d'une liste intégrée",
            ))
            .arg(self.switch(
                "list",
                "Print each entry: folded, spelling and clue, with tabs between",
                "Écrit chaque mot : capitales, orthographe et indice, entre tabulations",
            ));
        self.command("words", "Check a word file", "Vérifie un fichier de mots")
            .subcommand(check)
            .subcommand_required(true)
    }

    fn solve(self) -> Command {
        let all = self.switch(
            "all",
            "Play every secret, and print the totals",
            "Joue tous les secrets, et écrit les totaux",
        );
        let threads = self.value(
            "threads",
            "N",
            "Threads to use (default: one a core)",
            "Fils d'exécution (par défaut : un par cœur)",
        );
        let mastermind = self
            .command(
                "mastermind",
                "Suggest guesses for a board played elsewhere",
                "Suggère des coups pour une grille jouée ailleurs",
            )
            .args([all.clone(), threads.clone()])
            .arg(self.choice::<Strategy>(
                "strategy",
                "How to choose guesses (default expert)",
                "Comment choisir les coups (expert par défaut)",
            ))
            .args(flags::mastermind(self.0));
        let hangman = self
            .command(
                "hangman",
                "Let the expert play every word of a list",
                "Fait jouer à l'expert tous les mots d'une liste",
            )
            .alias("pendu")
            .args([all.required(true), threads])
            .arg(self.file(
                "known",
                "The only words that it knows (default: the same list)",
                "Les seuls mots qu'il connaît (par défaut : la même liste)",
            ))
            .args(flags::hangman(self.0));
        self.command("solve", "Run the solvers", "Lance les solveurs")
            .subcommands([mastermind, hangman])
            .subcommand_required(true)
    }
}
