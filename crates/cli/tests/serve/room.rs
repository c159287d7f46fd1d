//! `teahouse-cli room`.

use teahouse_net::{Failure, Game, Refusal, Request, Status};
use teahouse_rules::junqi::Rules;
use tempfile::tempdir;

use crate::{Process, answered, follow, link, room, serve, until};

fn refused(refusal: Refusal) -> Status {
    Status::Failed(Failure::Refused(refusal))
}

#[test]
fn the_owner_invites_bans_locks_and_closes() {
    let folder = tempdir().unwrap();
    let room = |arguments: &[&str]| room(folder.path(), arguments);
    assert!(room(&["list"]).unwrap_err().contains("owner-links.txt"));
    let mut server = Process::start(serve(folder.path(), "0").args(["--password", "oolong"]));
    let invitation = link(folder.path());
    assert!(invitation.key.is_some() && !invitation.to_string().contains("oolong"));
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| follow(&invitation, name));
    assert!(!ann.room().access.as_ref().unwrap().is_owner);
    ann.send(Request::Create { game: Game::junqi(Rules::standard(), None) });
    until(&mut ann, answered);

    assert!(room(&["ban", "Cy"]).unwrap_err().contains("nobody has that name"));
    room(&["ban", "bo"]).unwrap();
    until(&mut bo, |bo| *bo.status() == refused(Refusal::Banned));
    room(&["lock", "--table", "1"]).unwrap();
    let list = room(&["list"]).unwrap();
    assert!(
        list.contains("person\tAnn\n") && list.ends_with("table\t1\tlocked\tAnn\nbanned\tBo\n"),
        "{list}"
    );
    room(&["unban", "Bo"]).unwrap();
    room(&["unlock"]).unwrap();
    assert_eq!(*server.knock("Bo", None).status(), Status::Online);

    room(&["close", "--seconds", "0"]).unwrap();
    until(&mut ann, |ann| *ann.status() == refused(Refusal::RoomClosed));
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    assert!(room(&["list"]).unwrap_err().contains("cannot be reached"));
}
