"""Exact odds over HTTP."""

from django.http import HttpRequest, JsonResponse
from ninja import Router

from accounts.throttle import throttled
from odds.documents import calculations
from odds.schema import REQUEST_BODY, RefusedScenarios, ScenarioFault, ScenarioOdds, TooManyRequests
from rules.odds import InvalidScenarios
from web.heavy import run_in_pool
from web.json_files import BadJson
from web.pool import Priority
from web.wording import local

router = Router(tags=["odds"])


@router.post(
    "/odds",
    response={200: list[ScenarioOdds], 422: RefusedScenarios, 429: TooManyRequests},
    openapi_extra={"requestBody": REQUEST_BODY},
    url_name="odds",
)
@throttled("odds")
def calculate_odds(request: HttpRequest) -> JsonResponse:
    """The exact odds of each scenario on the default ruleset, in order. One fault refuses all."""
    try:
        answers = run_in_pool(request, calculations(request.body), Priority.LIST)
    except BadJson as error:
        return _refusal(str(error), [ScenarioFault(position=None, field="", cause=str(error))])
    except InvalidScenarios as error:
        faults = [
            ScenarioFault(position=one.number, field=one.field, cause=local(one.cause))
            for one in error.problems
        ]
        return _refusal("\n".join(local(one.text) for one in error.problems), faults)
    return JsonResponse([odds.as_json() for odds in answers], safe=False)


def _refusal(detail: str, faults: list[ScenarioFault]) -> JsonResponse:
    return JsonResponse(RefusedScenarios(detail=detail, problems=faults).model_dump(), status=422)
