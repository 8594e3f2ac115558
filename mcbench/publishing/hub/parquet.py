"""An edition's rows as Parquet files, with the media inside."""

import json
from collections.abc import Mapping
from pathlib import Path

import datasets
import pyarrow as pa
import pyarrow.parquet

from mcbench.dataset.builder import ROWS_PER_TABLE, load
from mcbench.dataset.edition import Edition
from mcbench.dataset.features import make_features
from mcbench.files import MEGABYTE
from mcbench.publishing.hub.card import collect_credits
from mcbench.publishing.hub.layout import split_into_files

# Twins share most of their files, and a column's dictionary stores each once if it is allowed to grow.
_MAX_DICTIONARY_BYTES = 500 * MEGABYTE


def write_parquet(config: str, edition: Edition, folder: Path, notice: Mapping[str, object]) -> None:
    """Write the data files. Each carries `notice` and its own credits, in case it is passed on alone."""
    rows = load(data_dir=edition.folder).with_format("arrow")
    positions = {instance.id: position for position, instance in enumerate(edition.instances)}
    for name, instances in split_into_files(config, edition).items():
        schema = _make_schema({**notice, "credits": collect_credits(edition, instances)})
        part = rows.select([positions[instance.id] for instance in instances])
        (folder / name).parent.mkdir(exist_ok=True)
        with pyarrow.parquet.ParquetWriter(
            folder / name, schema, dictionary_pagesize_limit=_MAX_DICTIONARY_BYTES, write_page_index=True
        ) as writer:
            for table in part.iter(batch_size=ROWS_PER_TABLE):
                writer.write_table(table)


def _make_schema(notice: Mapping[str, object]) -> pa.Schema:
    # datasets 4 describes a list in words that 3.6 refuses. Every release can infer one, so lists go unsaid.
    schema = make_features().arrow_schema
    described = {
        name: kind for name, kind in make_features().items() if not pa.types.is_list(schema.field(name).type)
    }
    metadata = datasets.Features(described).arrow_schema.metadata
    return schema.with_metadata(metadata | {b"mcbench": json.dumps(notice)})
