"""Make the first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("last_character", sa.Text(), nullable=False),
        sa.Column("last_address", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("muted_until", sa.Double(), nullable=False),
        sa.Column("preferences", sa.JSON(), nullable=False),
        sa.Column("ignoring", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_accounts"),
    )
    op.create_index(
        "ix_accounts_guests",
        "accounts",
        ["id"],
        sqlite_where=sa.text("password_hash = ''"),
        postgresql_where=sa.text("password_hash = ''"),
    )
    op.create_index("ix_accounts_name_key", "accounts", ["name_key"], unique=True)
    op.create_index("ix_accounts_role", "accounts", ["role"])
    op.create_table(
        "bans",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_bans"),
    )
    op.create_table(
        "built",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("section", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("fields", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_built"),
    )
    op.create_table(
        "characters",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("came_from", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("pvp", sa.Boolean(), nullable=False),
        sa.Column("watching", sa.Boolean(), nullable=False),
        sa.Column("has_rolled", sa.Boolean(), nullable=False),
        sa.Column("breather_due", sa.Boolean(), nullable=False),
        sa.Column("orders", sa.JSON(), nullable=False),
        sa.Column("deeds", sa.JSON(), nullable=False),
        sa.Column("flags", sa.JSON(), nullable=False),
        sa.Column("scene_number", sa.BigInteger(), nullable=False),
        sa.Column("take", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_characters"),
    )
    op.create_index("ix_characters_account", "characters", ["account"])
    op.create_index("ix_characters_name_key", "characters", ["name_key"], unique=True)
    op.create_table(
        "invitations",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("issued_by", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_invitations"),
    )
    op.create_table(
        "items",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("scope", sa.Text(), nullable=True),
        sa.Column("room", sa.Text(), nullable=True),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("bound_to", sa.Text(), nullable=False),
        sa.Column("entered_with", sa.Text(), nullable=False),
        sa.Column("for_scene", sa.Boolean(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_items"),
    )
    op.create_index("ix_items_holder", "items", ["holder"])
    op.create_index("ix_items_scope", "items", ["scope"])
    op.create_table(
        "npcs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("home", sa.Text(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("sex", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("stat_name", sa.Text(), nullable=False),
        sa.Column("attack", sa.Text(), nullable=False),
        sa.Column("blocked_by", sa.Text(), nullable=False),
        sa.Column("bars", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("stat_value", sa.BigInteger(), nullable=False),
        sa.Column("stat_maximum", sa.BigInteger(), nullable=False),
        sa.Column("hostile", sa.Boolean(), nullable=False),
        sa.Column("unflappable", sa.Boolean(), nullable=False),
        sa.Column("gave_way", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_npcs"),
    )
    op.create_index("ix_npcs_scope", "npcs", ["scope"])
    op.create_table(
        "probes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("ballast", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_probes"),
    )
    op.create_table(
        "resume_tokens",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_resume_tokens"),
    )
    op.create_index("ix_resume_tokens_account", "resume_tokens", ["account"])
    op.create_table(
        "seats",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("table", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("barred", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_seats"),
    )
    op.create_index("ix_seats_account", "seats", ["account"])
    op.create_index("ix_seats_table", "seats", ["table"])
    op.create_table(
        "ssh_keys",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_ssh_keys"),
    )
    op.create_index("ix_ssh_keys_account", "ssh_keys", ["account"])
    op.create_table(
        "staff_notes",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_staff_notes"),
    )
    op.create_index("ix_staff_notes_kind_id", "staff_notes", ["kind", "id"])
    op.create_table(
        "tables",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("gm", sa.Text(), nullable=False),
        sa.Column("adventure", sa.Text(), nullable=False),
        sa.Column("scene", sa.Text(), nullable=False),
        sa.Column("improvised_name", sa.Text(), nullable=False),
        sa.Column("improvised_text", sa.Text(), nullable=False),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("pvp", sa.Boolean(), nullable=False),
        sa.Column("strict_contests", sa.Boolean(), nullable=True),
        sa.Column("reaction_window", sa.Double(), nullable=True),
        sa.Column("turn_limit", sa.Double(), nullable=True),
        sa.Column("scene_number", sa.BigInteger(), nullable=False),
        sa.Column("take", sa.BigInteger(), nullable=False),
        sa.Column("flags", sa.JSON(), nullable=False),
        sa.Column("entry_flags", sa.JSON(), nullable=False),
        sa.Column("spent", sa.JSON(), nullable=False),
        sa.Column("ready", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
    )
    op.create_index("ix_tables_key", "tables", ["key"], unique=True)
    op.create_index("ix_tables_name_key", "tables", ["name_key"], unique=True)
    op.create_index("ix_tables_owner", "tables", ["owner"])
    op.create_table(
        "tks_sheets",
        sa.Column("character", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("sex", sa.Text(), nullable=False),
        sa.Column("katananess", sa.BigInteger(), nullable=False),
        sa.Column("sunglassness", sa.BigInteger(), nullable=False),
        sa.Column("trenchcoatness", sa.BigInteger(), nullable=False),
        sa.Column("oneness", sa.BigInteger(), nullable=False),
        sa.Column("starting_katananess", sa.BigInteger(), nullable=False),
        sa.Column("starting_sunglassness", sa.BigInteger(), nullable=False),
        sa.Column("starting_trenchcoatness", sa.BigInteger(), nullable=False),
        sa.Column("starting_oneness", sa.BigInteger(), nullable=False),
        sa.Column("blade_broken", sa.Boolean(), nullable=False),
        sa.Column("oneness_armed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("character", "slot", name="pk_tks_sheets"),
    )
    op.create_table(
        "toon_sheets",
        sa.Column("character", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("species", sa.Text(), nullable=False),
        sa.Column("muscle", sa.BigInteger(), nullable=False),
        sa.Column("zip", sa.BigInteger(), nullable=False),
        sa.Column("smarts", sa.BigInteger(), nullable=False),
        sa.Column("chutzpah", sa.BigInteger(), nullable=False),
        sa.Column("hit_points", sa.BigInteger(), nullable=False),
        sa.Column("most_hit_points", sa.BigInteger(), nullable=False),
        sa.Column("training", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("character", "slot", name="pk_toon_sheets"),
    )
    op.create_table(
        "transcript_lines",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("table", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("speaker", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_transcript_lines"),
    )
    op.create_index("ix_transcript_lines_table_id", "transcript_lines", ["table", "id"])
