#!/bin/sh
# Checks and mounts the data partition, and keeps the database from before an update on trial.
set -eu
# shellcheck source=board/image/root/usr/libexec/coinop/card.sh
. /usr/libexec/coinop/card.sh
data='' running='' fallback='' on_trial=''
# shellcheck source=/dev/null
. "$facts"

backstage=/run/coinop-boot/data
options=noatime,nodev,nosuid,noexec,errors=remount-ro
least_free_bytes=$((16 * 1024 * 1024))
repaired_at_most=3 # e2fsck's exit codes
# Without it, the daemon would take an emptied partition for a new cabinet's and offer its set-up.
lost_mark=lost.db
first_files=/run/coinop-boot/first-files

# Erased flash reads as all zeros or all ones.
is_blank() {
    [ "$(head -c 4M "$data" | tr -d '\000\377' | wc -c)" = 0 ]
}

# e2fsck goes first, as it can bring a file system back from a spare superblock.
check() {
    verdict=0
    e2fsck -y "$data" || verdict=$?
    if [ $verdict -gt $repaired_at_most ] && [ -b "$data" ] && is_blank; then
        mkdir -p $first_files
        : >$first_files/$lost_mark
        mke2fs -q -t ext4 -b 4096 -L COINOP_DATA -d $first_files "$data"
    fi
}

mark_database_lost_in_repair() {
    if [ ! -e coinop.db ] && { [ $verdict != 0 ] || [ -n "$(ls lost+found 2>/dev/null)" ]; }; then
        : >$lost_mark
        sync
    fi
}

# Links take no room. Usage: link_database FROM_FOLDER TO_FOLDER
link_database() {
    for file in coinop.db coinop.db-wal backup.db backup.db-wal; do
        [ ! -f "$1/$file" ] || cp -l "$1/$file" "$2"
    done
}

# Both files have everything, so a crowded partition copies only the first, or else neither.
# Usage: copy_database FROM_FOLDER TO_FOLDER
copy_database() {
    for file in "$1/coinop.db" "$1/backup.db"; do
        [ -f "$file" ] || continue
        if [ $(($(stat -f -c '%a * %S' "$2") - $(stat -c %s "$file"))) -lt $least_free_bytes ]; then
            [ -f "$2/coinop.db" ] || rm -r "$2"
            return 0
        fi
        cp "$file" "$2"
        [ ! -f "$file-wal" ] || cp "$file-wal" "$2"
    done
}

# The folder gets its name only once it is whole. Usage: keep_database FOLDER link|copy
keep_database() {
    [ ! -d "$1" ] || return 0
    rm -rf copying
    mkdir copying
    "$2_database" . copying
    sync
    [ ! -d copying ] || mv copying "$1"
    sync
}

# A power cut at any point leaves the same work for the next boot.
put_back() {
    keep_database "$1/failed-update" link
    rm -f coinop.db coinop.db-* backup.db backup.db-*
    link_database "$1" .
    sync
    rm -rf failed-update failed-update.old
    mv "$1" failed-update.old
    mv failed-update.old/failed-update .
    rm -rf failed-update.old
    sync
}

mind_updates() {
    if [ -n "$on_trial" ]; then
        keep_database "before-update-$fallback" copy
    elif [ -d "before-update-$running" ]; then
        put_back "before-update-$running"
    else
        rm -rf before-update-*
    fi
}

check
# The daemon opens the database as soon as it sees the mount, so this is done out of its sight.
mkdir -p $backstage
# The kernel would load it at full priority, ahead of the first picture.
modprobe ext4
mount -t ext4 -o $options "$data" $backstage
cd $backstage
mind_updates
mark_database_lost_in_repair
chown -hR coinop:coinop .
mount --bind $backstage /var/lib/coinop
cd /
umount $backstage
