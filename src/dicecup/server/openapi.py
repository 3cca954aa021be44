"""`python -m dicecup.server.openapi` prints the OpenAPI schema, for the page's types."""

import json

from dicecup.server.app import create_app
from dicecup.server.config import Config

if __name__ == "__main__":
    print(json.dumps(create_app(Config(database="")).openapi(), indent=2))
