//! The system's fonts, for characters that no bundled face holds.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Stretch, Style};

use super::face::Face;
use super::file::{FontFile, holds};

struct Installed {
    database: Database,
    /// Those most like the bundled faces come first.
    order: Vec<ID>,
    opened: HashMap<ID, Arc<dyn Face>>,
}

static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    // These two draw a placeholder for every character.
    let is_real = |face: &&FaceInfo| {
        !["LastResort", "AdobeBlank"].iter().any(|name| face.post_script_name.contains(name))
    };
    let mut faces: Vec<_> = database.faces().filter(is_real).collect();
    faces.sort_by_key(|face| {
        let (name, plain) =
            (&face.post_script_name, face.style == Style::Normal && face.stretch == Stretch::Normal);
        (!plain, !name.contains("Sans"), face.weight.0.abs_diff(480), !name.starts_with("Noto"), name)
    });
    let order = faces.iter().map(|face| face.id).collect();
    Mutex::new(Installed { database, order, opened: HashMap::new() })
});

/// A face for as many of the clusters as have one. Each font file is looked through at most once.
pub(super) fn find(mut clusters: Vec<&str>) -> Vec<(&str, Arc<dyn Face>)> {
    let mut found = Vec::new();
    if clusters.is_empty() {
        return found;
    }
    let Installed { database, order, opened } =
        &mut *INSTALLED.lock().unwrap_or_else(PoisonError::into_inner);
    for &id in order.iter() {
        database.with_face_data(id, |bytes, index| {
            let holds = holds(bytes, index);
            if !clusters.iter().any(|cluster| holds(cluster)) {
                return;
            }
            let open =
                || FontFile::new(Arc::new(bytes.to_vec()), index).map(|file| Arc::new(file) as Arc<dyn Face>);
            if let Some(face) = opened.get(&id).cloned().or_else(open) {
                found.extend(
                    clusters.extract_if(.., |cluster| holds(cluster)).map(|cluster| (cluster, face.clone())),
                );
                opened.insert(id, face);
            }
        });
        if clusters.is_empty() {
            break;
        }
    }
    found
}
